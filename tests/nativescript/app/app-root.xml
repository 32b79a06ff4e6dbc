<Frame defaultPage="main-page"></Frame>
