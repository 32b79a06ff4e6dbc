import "@nativescript/macos-node-api";

class Delegate extends NSObject {
  static ObjCProtocols = [NSApplicationDelegate, NSWindowDelegate];

  static {
    NativeClass(this);
  }

  applicationDidFinishLaunching() {
    const style = NSWindowStyleMask.Titled | NSWindowStyleMask.Closable;
    const frame = { origin: { x: 0, y: 0 }, size: { width: 400, height: 200 } };
    this.window = NSWindow.alloc().initWithContentRectStyleMaskBackingDefer(
      frame,
      style,
      NSBackingStoreType.Buffered,
      false,
    );
    this.window.title = "Hello";
    this.window.delegate = this;
    this.window.backgroundColor = NSColor.windowBackgroundColor;
    const label = NSTextField.labelWithString("Hello from AppKit");
    label.font = NSFont.systemFontOfSize(24);
    const stack = NSStackView.stackViewWithViews([
      label,
      NSButton.buttonWithTitleTargetAction("Quit", NSApp, "terminate:"),
    ]);
    this.window.contentView.addSubview(stack);
    this.window.center();
    this.window.makeKeyAndOrderFront(null);
  }

  windowWillClose() {
    NSApp.terminate(this);
  }
}

const application = NSApplication.sharedApplication;
application.delegate = Delegate.new();
application.setActivationPolicy(NSApplicationActivationPolicy.Regular);
application.run();
