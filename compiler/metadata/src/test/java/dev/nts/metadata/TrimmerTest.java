package dev.nts.metadata;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.nts.diagnostics.DiagnosticException;
import dev.nts.metadata.io.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole runs in a stand-in project. */
class TrimmerTest {
    @TempDir
    Path root;

    private final List<String> keep = new ArrayList<>();
    private final List<String> allowed = new ArrayList<>();
    private final List<String> why = new ArrayList<>();
    private Path framework;
    private Path metadata;

    private Path write(String name, byte[] content) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.write(root.resolve(name), content);
    }

    private Path write(String name, String text) throws IOException {
        return write(name, text.getBytes(UTF_8));
    }

    @BeforeEach
    void makeProject() throws IOException {
        write("nativescript.config.ts", "export default { appResourcesPath: 'res' } as Config;");
        write("package.json", "{ \"dependencies\": { \"sounds\": \"1\" }, \"devDependencies\": { \"tool\": \"1\" } }");
        write("node_modules/sounds/package.json", "{ \"nativescript\": {} }");
        write("node_modules/tool/package.json", "{ \"nativescript\": {} }");
        write("node_modules/tool/platforms/macos/native-api-usage.json", "{ \"uses\": [\"*:*\"] }");
        write("node_modules/@nativescript/macos-node-api/metadata.macos.arm64.nsmd", Samples.nsmd(1, false));
        write(
                "node_modules/@nativescript/macos-node-api/types/Audio.d.ts",
                "declare class NSSound {\n}\ndeclare function NSBeep(): void;");
        for (int i = 0; i < 3; i++) {
            write(
                    "platforms/android/app/src/main/assets/metadata/tree"
                            + List.of("Node", "Strings", "Value").get(i) + "Stream.dat",
                    Samples.tree().get(i));
        }
    }

    private Summary trim(Platform platform, String source) throws IOException {
        Path bundle = write("bundle/app.js", source).getParent();
        return Trimmer.trim(
                new TrimRequest(
                        platform,
                        bundle,
                        root.resolve("out"),
                        framework,
                        metadata,
                        List.of(),
                        List.of(),
                        keep,
                        allowed,
                        List.of(),
                        why),
                Samples.TYPESCRIPT);
    }

    private String kept(Platform platform, String source) throws IOException {
        trim(platform, source);
        return Files.readAllLines(root.resolve("out/whitelist.mdg")).stream()
                .filter(line -> line.matches("\\*:(NS|UI)\\w+|android.*"))
                .map(line -> line.substring(line.indexOf(':') + 1))
                .collect(Collectors.joining(" "));
    }

    private void assertRefused(Platform platform, String source, String message) {
        String said = assertThrows(DiagnosticException.class, () -> trim(platform, source))
                .getMessage();
        assertTrue(said.contains(message), said);
        assertFalse(Files.exists(root.resolve("out")));
    }

    @Test
    void aNameBringsItsClosure() throws IOException {
        why.add("NSCoding");
        assertEquals("NSButton NSCoding NSObject NSView NSWindow", kept(Platform.MACOS, "NSButton"));
        assertEquals(
                List.of(
                        "NSCoding is needed by NSWindow",
                        "NSWindow is needed by NSView",
                        "NSView is needed by NSButton"),
                trim(Platform.MACOS, "NSButton").why().get("NSCoding").subList(0, 3));
        assertEquals("View Window", kept(Platform.ANDROID, "new android.view.View()"));
        assertTrue(Files.readString(root.resolve("out/metadata-keep-rules.pro"))
                .contains("-keep class android.view.View { *; }"));
    }

    @Test
    void aClassIsKeptForAMemberThatIsUsed() throws IOException {
        assertEquals("NSObject NSSound", kept(Platform.MACOS, "event.sender.playAtVolume(1, 2)"));
        assertTrue(kept(Platform.MACOS, "NSView; model = { value: sender.value() }")
                .contains("NSSlider"));
        assertEquals("Sound", kept(Platform.ANDROID, "service.pitch"));
        keep.add("*:NSView");
        assertTrue(kept(Platform.MACOS, "model = { value: sender.value() }").contains("NSSlider"));
    }

    @Test
    void resourcesAndBindingsNameClasses() throws IOException {
        write("res/Android/src/main/res/layout/main.xml", "<Window xmlns:a='b'><android.view.View$Listener/></Window>");
        write("bundle/page.xml", "<Label text=\"{{ android.media.Sound.name }}\"/>");
        assertEquals("Sound View View.Listener Window", kept(Platform.ANDROID, ""));
        write("res/macOS/Info.plist", "<key>NSPrincipalClass</key><string>NSSound</string>");
        assertEquals("NSObject NSSound", kept(Platform.MACOS, ""));
    }

    @Test
    void keepingEverythingReproducesTheInput() throws IOException {
        keep.add("*:*");
        trim(Platform.MACOS, "");
        assertArrayEquals(Samples.nsmd(1, false), Files.readAllBytes(root.resolve("out/metadata.macos.arm64.nsmd")));
        trim(Platform.ANDROID, "");
        assertArrayEquals(Samples.tree().get(2), Files.readAllBytes(root.resolve("out/treeValueStream.dat")));
    }

    @Test
    void pluginsCountUnlessTheAppSaysOtherwise() throws IOException {
        write(
                "node_modules/sounds/platforms/macos/native-api-usage.json",
                "\ufeff{\r\n\"uses\": [\"Audio.Player:*\", \"// a comment\"],\r\n\"blacklist\": [\"*:NSBeep\"]}");
        assertEquals("NSBeep NSObject NSSound NSSpot", kept(Platform.MACOS, ""));
        assertTrue(
                trim(Platform.MACOS, "").rules().getFirst().rules().getFirst().bytes() > 0);
        String app = "res/macOS/native-api-usage.json";
        write(app, "{ \"whitelist-plugins-usages\": true }");
        assertEquals("NSObject NSSound", kept(Platform.MACOS, ""));
        write(app, "{ \"whitelist\": [\"*:NSP?\"], \"uses\": [\"*:*\"] }");
        assertEquals("NSObject NSPi", kept(Platform.MACOS, ""));
        write(app, "{ \"ignore-plugins\": [\"sounds\"] }");
        assertEquals("NSObject", kept(Platform.MACOS, ""));
    }

    @Test
    void aBlacklistCannotBreakASignature() throws IOException {
        write("res/Android/native-api-usage.json", "{ \"blacklist\": [\"android.view:Window\"] }");
        assertRefused(Platform.ANDROID, "android.view.View", "android.view.Window is needed by android.view.View");
        write("res/macOS/native-api-usage.json", "{ \"blacklist\": [\"*:NSWindow\"] }");
        assertTrue(trim(Platform.MACOS, "NSView").warnings().getFirst().contains("NSWindow is needed by NSView"));
    }

    @Test
    void aPlaceThatCannotBeBoundedMustBeDeclared() throws IOException {
        assertRefused(Platform.MACOS, "\nglobal[name]", "app.js:2:1");
        allowed.add("app.js:1");
        assertRefused(Platform.MACOS, "a.root[x];\na.root[y];\na.root = global", "app.js:2:1");
        assertRefused(Platform.MACOS, "\nglobal[name]", "app.js:2:1");
        write("res/macOS/native-api-usage.json", "{ \"dynamic\": { \"app.js:2\": [\"*:NSSound\"] } }");
        assertEquals("NSObject NSSound", kept(Platform.MACOS, "\nglobal[name]\nglobal['__cache' + key]"));
    }

    @Test
    void aLibraryCanBeDeclaredWhole() throws IOException {
        write(
                "bundle/library.js",
                "function pick(object) {\n" + "object[key];\n".repeat(9) + "}\npick(global); NSSound");
        assertRefused(Platform.MACOS, "", "reaches 9 places");
        allowed.add("library.js");
        assertRefused(Platform.MACOS, "global[name]", "app.js:1:1");
        assertEquals("NSObject NSSound", kept(Platform.MACOS, ""));
    }

    @Test
    void aFrameworkIsCopiedAndLeftAlone() throws IOException {
        byte[] binary = Samples.machO(Samples.nsmd(1, false));
        Path original = write("NativeScript.framework/Versions/A/NativeScript", binary);
        framework = root.resolve("NativeScript.framework");
        Files.createSymbolicLink(framework.resolve("NativeScript"), Path.of("Versions/A/NativeScript"));
        assertRefused(Platform.IOS, "", "only for macos");
        metadata = write("new.nsmd", Samples.nsmd(2, false));
        assertRefused(Platform.MACOS, "", "the framework cannot read");
        metadata = null;
        trim(Platform.MACOS, "");
        assertArrayEquals(binary, Files.readAllBytes(original));
        assertTrue(Files.isSymbolicLink(root.resolve("out/NativeScript.framework/NativeScript")));
        assertTrue(Files.size(root.resolve("out/NativeScript.framework/NativeScript")) < binary.length);
        framework = root.resolve("out/NativeScript.framework");
        assertTrue(assertThrows(DiagnosticException.class, () -> trim(Platform.MACOS, ""))
                .getMessage()
                .contains("would change the input"));
    }

    @Test
    void aFailedWriteLeavesTheOldOutput() throws IOException {
        Path old = write("out/metadata.macos.arm64.nsmd", "old");
        write("out/whitelist.mdg/mine", "");
        assertThrows(DiagnosticException.class, () -> trim(Platform.MACOS, ""));
        assertEquals("old", Files.readString(old));
        assertEquals(2, Inputs.children(root.resolve("out")).size());
    }

    @Test
    void aStandardIosProjectGetsAClosedWhitelist() throws IOException {
        write("node_modules/@nativescript/types-ios/objc!UIKit.d.ts", """
                declare class UILabel extends UIView {
                \tsetFont(UIColor: number): UIFont;
                }
                declare class UIView {
                }
                declare class UIFont {
                }
                declare class UIColor {
                }
                """);
        write("node_modules/sounds/platforms/ios/Podfile", "pod 'Sounds'");
        assertRefused(Platform.IOS, "", "the plugin sounds has native code");
        write("node_modules/sounds/typings/objc!Sounds.d.ts", "declare function UIBeep(): UIView;");
        assertEquals("UIFont UILabel UIUnlisted UIView", kept(Platform.IOS, "UILabel; UIUnlisted"));
        write("res/iOS/src/Picker.h", "");
        assertTrue(assertThrows(DiagnosticException.class, () -> trim(Platform.IOS, ""))
                .getMessage()
                .contains("has native code"));
    }
}
