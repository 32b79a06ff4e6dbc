<Page xmlns="http://schemas.nativescript.org/tns.xsd" navigatingTo="onNavigatingTo">
  <ActionBar title="Hello" />
  <StackLayout>
    <Button text="Tap" tap="{{ onTap }}" />
    <Label text="{{ 'Taps: ' + taps }}" />
  </StackLayout>
</Page>
