import { Activity } from "java:android.app";
import type { Bundle } from "java:android.os";
import { TextView } from "java:android.widget";

export class MainActivity extends Activity {
  override onCreate(state: Bundle | null): void {
    super.onCreate(state);
    const text = new TextView(this);
    text.setFitsSystemWindows(true);
    text.setText("Hello, world!");
    this.setContentView(text);
  }
}
