import static org.junit.Assert.assertEquals;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.os.Looper;
import android.view.View;
import android.view.ViewGroup;
import android.widget.EditText;
import android.widget.ListView;
import android.widget.TextView;
import com.example.shopping.MainActivity;
import java.io.FileOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.GraphicsMode;

/** Uses examples/android-app as a person would. The kernel is instrumented so that its clock is Robolectric's. */
@RunWith(RobolectricTestRunner.class)
@Config(sdk = 35, qualifiers = "w360dp-h480dp-xhdpi", instrumentedPackages = "dev.nts.kernel.system")
@GraphicsMode(GraphicsMode.Mode.NATIVE)
public class ShoppingTest {
    @Test
    public void typingAndTappingChangeTheList() throws IOException {
        Activity activity = Robolectric.buildActivity(MainActivity.class).setup().get();
        var page = (ViewGroup) activity.<ViewGroup>findViewById(android.R.id.content).getChildAt(0);
        var title = (TextView) page.getChildAt(0);
        var row = (ViewGroup) page.getChildAt(1);
        var field = (EditText) row.getChildAt(0);
        var list = (ListView) page.getChildAt(2);

        for (String item : List.of(" Tea ", "", "Crème fraîche", "Oranges")) {
            field.append(item);
            row.getChildAt(1).performClick();
        }
        field.append("Bre");
        pass(Duration.ZERO);
        assertEquals(3, list.getCount());

        list.performItemClick(list.getChildAt(0), 0, 0);
        assertEquals("the microtask has run", "Got Tea", title.getText().toString());
        assertEquals("Crème fraîche", list.getItemAtPosition(0));
        pass(Duration.ofMillis(1500));
        assertEquals("Got Tea", title.getText().toString());
        photograph(activity.getWindow().getDecorView());
        pass(Duration.ofMillis(600));
        assertEquals("the timer has fired", "Shopping list", title.getText().toString());
    }

    private static void pass(Duration time) {
        shadowOf(Looper.getMainLooper()).idleFor(time);
    }

    private static void photograph(View view) throws IOException {
        Bitmap picture = Bitmap.createBitmap(view.getWidth(), view.getHeight(), Bitmap.Config.ARGB_8888);
        view.draw(new Canvas(picture));
        try (var file = new FileOutputStream("screenshot.png")) {
            picture.compress(Bitmap.CompressFormat.PNG, 100, file);
        }
    }
}
