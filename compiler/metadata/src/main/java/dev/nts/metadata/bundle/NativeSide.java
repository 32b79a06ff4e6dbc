package dev.nts.metadata.bundle;

import java.util.Set;

/** What the analysis asks of the metadata. */
public interface NativeSide {
    /** Whether a dotted path is a Java package or class. */
    boolean isNamespace(String path);

    /** The members of the objects of the class with this name, inherited ones too; none if it is no class. */
    Set<String> membersOf(String type);

    /** Whether any type has a member with this name. */
    boolean isMember(String name);
}
