package dev.nts.frontend;

import com.google.gson.JsonObject;
import dev.nts.snapshot.Flag;
import dev.nts.snapshot.Kind;
import dev.nts.snapshot.Node;
import dev.nts.snapshot.Role;
import dev.nts.snapshot.SourceModule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Replaces a file's JSX by the calls that TypeScript's own output has. That is done in the frontend, since
 * the automatic runtime is one more module to find. What the elements hold keeps its nodes, and so its types.
 */
final class JsxCalls {
    private final ParsedFile file;
    private final JsxSettings settings;
    private final JsxText text;
    private final JsxImports imports = new JsxImports();

    private JsxCalls(ParsedFile file, JsxSettings settings, JsxText text) {
        this.file = file;
        this.settings = settings;
        this.text = text;
    }

    /** If the options give JSX no meaning it stays, and is an early error. So it is in a package's JavaScript. */
    static void rewrite(ParsedFile file, SourceModule.Format format, JsonObject options, JsxText text) {
        JsxSettings.of(options, file.source().text())
                .ifPresent(settings -> new JsxCalls(file, settings, text).rewrite(format));
    }

    private void rewrite(SourceModule.Format format) {
        var holders = new ArrayList<Node>();
        file.root().walk(node -> {
            if (node.children().stream().anyMatch(JsxCalls::isElement)) holders.add(node);
        });
        if (holders.isEmpty()) return;
        // Innermost first, so that an element's children are calls by the time that it becomes one.
        for (Node holder : holders.reversed()) {
            for (Role role : holder.kind().roles()) {
                holder.setChildren(
                        role,
                        holder.list(role).stream()
                                .map(child -> isElement(child) ? call(child) : child)
                                .toList());
            }
        }
        imports.addTo(file.root(), format, new NodeMaker(holders.getFirst().start()));
    }

    private static boolean isElement(Node node) {
        return node.is(Kind.JSX_ELEMENT) || node.is(Kind.JSX_SELF_CLOSING_ELEMENT) || node.is(Kind.JSX_FRAGMENT);
    }

    /** The parentheses keep the element's extent, which the code around it is measured by. */
    private Node call(Node element) {
        var make = new NodeMaker(element.start());
        Node opening = element.is(Kind.JSX_ELEMENT) ? element.child(Role.OPENING_ELEMENT) : element;
        List<Node> attributes =
                opening.has(Role.ATTRIBUTES) ? opening.child(Role.ATTRIBUTES).list(Role.PROPERTIES) : List.of();
        Node tag = element.is(Kind.JSX_FRAGMENT) ? fragment(make) : tag(opening.child(Role.TAG_NAME), make);
        List<Node> children = element.list(Role.CHILDREN).stream()
                .flatMap(child -> child(child).stream())
                .toList();
        String source = settings.importSource();
        Node call;
        if (source == null) call = classic(entity(settings.factory(), make), tag, attributes, children, make);
        else if (hasKeyAfterSpread(attributes))
            call = classic(make.name(imports.use(source, "createElement")), tag, attributes, children, make);
        else call = automatic(tag, attributes, children, make);
        var parenthesised = new Node(Kind.PARENTHESIZED_EXPRESSION, element.start(), element.end());
        parenthesised.setChildren(Role.EXPRESSION, List.of(call));
        return parenthesised;
    }

    private Node classic(Node factory, Node tag, List<Node> attributes, List<Node> children, NodeMaker make) {
        Node properties = attributes.isEmpty()
                ? make.keyword(Kind.NULL_KEYWORD)
                : make.list(Kind.OBJECT_LITERAL_EXPRESSION, properties(attributes));
        return make.call(
                factory,
                Stream.concat(Stream.of(tag, properties), children.stream()).toList());
    }

    private Node automatic(Node tag, List<Node> attributes, List<Node> children, NodeMaker make) {
        Node key = attributes.stream().filter(JsxCalls::isKey).findFirst().orElse(null);
        List<Node> properties = properties(
                attributes.stream().filter(attribute -> attribute != key).toList());
        boolean isList = children.size() > 1 || children.stream().anyMatch(child -> child.is(Kind.SPREAD_ELEMENT));
        if (!children.isEmpty()) {
            properties.add(make.property(
                    "children", isList ? make.list(Kind.ARRAY_LITERAL_EXPRESSION, children) : children.getFirst()));
        }
        List<Node> arguments = new ArrayList<>(List.of(tag, make.list(Kind.OBJECT_LITERAL_EXPRESSION, properties)));
        if (key != null || settings.isDevelopment()) arguments.add(key == null ? make.undefined() : value(key));
        if (!settings.isDevelopment()) return make.call(runtime(isList ? "jsxs" : "jsx", make), arguments);
        arguments.addAll(List.of(make.bool(isList), location(make), make.keyword(Kind.THIS_KEYWORD)));
        return make.call(runtime("jsxDEV", make), arguments);
    }

    private Node location(NodeMaker make) {
        return make.list(
                Kind.OBJECT_LITERAL_EXPRESSION,
                List.of(
                        make.property("fileName", make.string(file.path().toString())),
                        make.property("lineNumber", make.number(file.source().line(make.at()))),
                        make.property("columnNumber", make.number(file.source().column(make.at())))));
    }

    private Node runtime(String name, NodeMaker make) {
        String module = settings.importSource() + (settings.isDevelopment() ? "/jsx-dev-runtime" : "/jsx-runtime");
        return make.name(imports.use(module, name));
    }

    private Node fragment(NodeMaker make) {
        return settings.importSource() == null ? entity(settings.fragment(), make) : runtime("Fragment", make);
    }

    private static Node entity(String dotted, NodeMaker make) {
        return dotted.equals("null") ? make.keyword(Kind.NULL_KEYWORD) : make.path(List.of(dotted.split("\\.", -1)));
    }

    private static Node tag(Node name, NodeMaker make) {
        boolean isIntrinsic = name.is(Kind.JSX_NAMESPACED_NAME)
                || (name.is(Kind.IDENTIFIER) && name.text().matches("[a-z].*|.*-.*"));
        return isIntrinsic ? make.string(spelling(name)) : name;
    }

    private static String spelling(Node name) {
        if (!name.is(Kind.JSX_NAMESPACED_NAME)) return name.text();
        return name.child(Role.NAMESPACE).text() + ":" + name.child(Role.NAME).text();
    }

    private static boolean isKey(Node attribute) {
        return attribute.is(Kind.JSX_ATTRIBUTE)
                && attribute.child(Role.NAME).text().equals("key");
    }

    /** Such a key has to override one that the spread may hold, which the automatic runtime cannot do. */
    private static boolean hasKeyAfterSpread(List<Node> attributes) {
        return attributes.stream()
                .dropWhile(attribute -> !spreadsUnknownKeys(attribute))
                .anyMatch(JsxCalls::isKey);
    }

    private static boolean spreadsUnknownKeys(Node attribute) {
        Node spread = attribute.optional(Role.EXPRESSION);
        if (spread == null) return false;
        return !spread.is(Kind.OBJECT_LITERAL_EXPRESSION)
                || spread.list(Role.PROPERTIES).stream().anyMatch(member -> member.is(Kind.SPREAD_ASSIGNMENT));
    }

    private List<Node> properties(List<Node> attributes) {
        List<Node> properties = new ArrayList<>();
        for (Node attribute : attributes) {
            var make = new NodeMaker(attribute.start());
            Node spread = attribute.optional(Role.EXPRESSION);
            if (spread == null) properties.add(make.property(spelling(attribute.child(Role.NAME)), value(attribute)));
            else if (isInlined(spread)) properties.addAll(spread.list(Role.PROPERTIES));
            else properties.add(make.node(Kind.SPREAD_ASSIGNMENT, spread));
        }
        return properties;
    }

    private static boolean isInlined(Node spread) {
        return spread.is(Kind.OBJECT_LITERAL_EXPRESSION)
                && spread.list(Role.PROPERTIES).stream()
                        .noneMatch(member -> member.is(Kind.PROPERTY_ASSIGNMENT)
                                && member.child(Role.NAME).text().equals("__proto__"));
    }

    private Node value(Node attribute) {
        var make = new NodeMaker(attribute.start());
        Node value = attribute.optional(Role.INITIALIZER);
        if (value != null && value.is(Kind.STRING_LITERAL)) return make.string(text.decode(value.text()));
        if (value != null && value.is(Kind.JSX_EXPRESSION)) value = value.optional(Role.EXPRESSION);
        return value == null ? make.bool(true) : value;
    }

    private Optional<Node> child(Node child) {
        var make = new NodeMaker(child.start());
        if (child.is(Kind.JSX_TEXT)) {
            String value = text.ofChild(file.source().text().substring(child.start(), child.end()));
            return value.isEmpty() ? Optional.empty() : Optional.of(make.string(value));
        }
        if (!child.is(Kind.JSX_EXPRESSION)) return Optional.of(child);
        return Optional.ofNullable(child.optional(Role.EXPRESSION))
                .map(value -> child.has(Flag.REST) ? make.node(Kind.SPREAD_ELEMENT, value) : value);
    }
}
