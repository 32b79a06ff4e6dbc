// A list with a text field. Tapping a row takes it off the list.
import { R as Platform } from "java:android";
import { Activity } from "java:android.app";
import type { Bundle } from "java:android.os";
import {
  ArrayAdapter,
  Button,
  EditText,
  LinearLayout,
  ListView,
  TextView,
} from "java:android.widget";
import { R } from "java:com.example.shopping";

const { MATCH_PARENT, WRAP_CONTENT } = LinearLayout.LayoutParams;
const NOTICE_MILLISECONDS = 2000;

export class MainActivity extends Activity {
  #notice: ReturnType<typeof setTimeout> | undefined;

  override onCreate(state: Bundle | null): void {
    super.onCreate(state);
    const title = new TextView(this);
    title.setText(R.string.title);
    title.setTextSize(24);
    const items = new ArrayAdapter<string>(this, Platform.layout.simple_list_item_1);
    const list = new ListView(this);
    list.setAdapter(items);
    list.setOnItemClickListener((_list, _row, position) => {
      const item = items.getItem(position);
      items.remove(item);
      this.#announce(title, `Got ${item}`);
    });

    const page = new LinearLayout(this);
    page.setOrientation(LinearLayout.VERTICAL);
    page.setFitsSystemWindows(true);
    page.addView(title);
    page.addView(this.#entryRow((text) => items.add(text)));
    page.addView(list, MATCH_PARENT, MATCH_PARENT);
    this.setContentView(page);
  }

  #entryRow(add: (text: string) => void): LinearLayout {
    const field = new EditText(this);
    field.setHint(R.string.hint);
    field.setSingleLine();
    const button = new Button(this);
    button.setText("Add");
    button.setOnClickListener(() => {
      const text = field.getText().toString().trim();
      if (text !== "") add(text);
      field.setText("");
    });
    const row = new LinearLayout(this);
    row.addView(field, new LinearLayout.LayoutParams(0, WRAP_CONTENT, 1));
    row.addView(button);
    return row;
  }

  #announce(title: TextView, notice: string): void {
    void Promise.resolve(notice).then((text) => title.setText(text));
    clearTimeout(this.#notice);
    this.#notice = setTimeout(() => title.setText(R.string.title), NOTICE_MILLISECONDS);
  }
}
