package dev.nts.android;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An AndroidManifest.xml. */
public final class AppManifest {
    private static final String ANDROID = "http://schemas.android.com/apk/res/android";

    private final Document document;
    private final Element root;

    private AppManifest(Document document, AndroidModule module) {
        this.document = document;
        root = document.getDocumentElement();
        root.setAttribute("package", module.id());
        root.setAttributeNS(XMLConstants.XMLNS_ATTRIBUTE_NS_URI, "xmlns:android", ANDROID);
        for (String permission : module.permissions()) first(named("uses-permission", permission));
        // The code is built for the configuration's levels, so those count.
        if (root.getElementsByTagName("uses-sdk").getLength() == 0) first(document.createElement("uses-sdk"));
        Element levels = (Element) root.getElementsByTagName("uses-sdk").item(0);
        set(levels, "minSdkVersion", Integer.toString(module.minSdk()));
        set(levels, "targetSdkVersion", Integer.toString(module.targetSdk()));
        NodeList elements = root.getElementsByTagName("*");
        for (int i = 0; i < elements.getLength(); i++) complete((Element) elements.item(i), module);
    }

    /** Does what Gradle's merger would, to one of the user's elements. */
    private static void complete(Element element, AndroidModule module) {
        NamedNodeMap attributes = element.getAttributes();
        for (int i = 0; i < attributes.getLength(); i++) {
            attributes.item(i).setNodeValue(attributes.item(i).getNodeValue().replace("${applicationId}", module.id()));
        }
        boolean isComponent = Set.of("activity", "service", "receiver").contains(element.getTagName());
        if (isComponent
                && element.getElementsByTagName("intent-filter").getLength() > 0
                && !element.hasAttributeNS(ANDROID, "exported")) {
            throw new DiagnosticException(Diagnostic.error(
                    "the manifest's " + element.getTagName() + " " + element.getAttributeNS(ANDROID, "name")
                            + " has an intent filter, and no android:exported",
                    "add that attribute, since Android 12 installs no app without it"));
        }
    }

    public static AppManifest empty(AndroidModule module) {
        Document document = parser().newDocument();
        document.appendChild(document.createElement("manifest"));
        return new AppManifest(document, module);
    }

    /** The user's own, with what the configuration adds. */
    public static AppManifest read(Path file, AndroidModule module) throws IOException {
        try {
            DocumentBuilder parser = parser();
            // The usual handler prints each error as well as throwing it.
            parser.setErrorHandler(new DefaultHandler());
            return new AppManifest(parser.parse(file.toFile()), module);
        } catch (SAXException malformed) {
            String line = malformed instanceof SAXParseException located ? ":" + located.getLineNumber() : "";
            throw new DiagnosticException(Diagnostic.error(
                    file + line + " is not well-formed XML: " + malformed.getMessage(), "correct the manifest"));
        }
    }

    private static DocumentBuilder parser() {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            return factory.newDocumentBuilder();
        } catch (ParserConfigurationException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }

    /** Sets an attribute of the application, unless the value is empty. */
    public void setApplication(String attribute, String value) {
        if (!value.isEmpty()) set(application(), attribute, value);
    }

    /** aapt2 would take a backslash for an escape, and a first @ or ? for a reference. */
    public void setLabel(String text) {
        boolean isResource = text.matches("@string/\\w+");
        setApplication("label", isResource ? text : text.replace("\\", "\\\\").replaceFirst("^[@?]", "\\\\$0"));
    }

    /** @param tag activity or service */
    public void addComponent(String tag, String className, boolean isLauncher) {
        Element component = set(named(tag, className), "exported", Boolean.toString(isLauncher));
        application().appendChild(component);
        if (!isLauncher) return;
        var filter = component.appendChild(document.createElement("intent-filter"));
        filter.appendChild(named("action", "android.intent.action.MAIN"));
        filter.appendChild(named("category", "android.intent.category.LAUNCHER"));
    }

    private Element application() {
        if (root.getElementsByTagName("application").getLength() == 0)
            root.appendChild(document.createElement("application"));
        return (Element) root.getElementsByTagName("application").item(0);
    }

    private void first(Element element) {
        root.insertBefore(element, root.getFirstChild());
    }

    private Element named(String tag, String name) {
        return set(document.createElement(tag), "name", name);
    }

    private static Element set(Element element, String attribute, String value) {
        element.setAttributeNS(ANDROID, "android:" + attribute, value);
        return element;
    }

    Path write(Path file) {
        try {
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(document), new StreamResult(file.toFile()));
            return file;
        } catch (TransformerException failure) {
            throw new DiagnosticException(Diagnostic.error(
                    "cannot write the manifest: " + failure.getMessage(), "check the names in the configuration"));
        }
    }
}
