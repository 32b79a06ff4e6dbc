package dev.nts.android;

import dev.nts.diagnostics.Diagnostic;
import dev.nts.diagnostics.DiagnosticException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.cert.CertPath;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipFile;
import jdk.security.jarsigner.JarSigner;
import jdk.security.jarsigner.JarSignerException;

/** Signs packages in this process, so that no password is put on a command line. */
final class Signer {
    private static final String NAME = "CERT";

    private Signer() {}

    /** Google's apksig also aligns the entries. It is fetched on first use, and so is called by reflection. */
    static void signApk(List<Path> apksig, SigningKey key, Path unsigned, Path signed) throws IOException {
        try (var loader = new URLClassLoader(
                new URL[] {apksig.getFirst().toUri().toURL()}, ClassLoader.getPlatformClassLoader())) {
            Object signer = call(
                    loader.loadClass("com.android.apksig.ApkSigner$SignerConfig$Builder")
                            .getConstructor(String.class, PrivateKey.class, List.class)
                            .newInstance(NAME, key.key(), key.chain()),
                    "build");
            Object builder = loader.loadClass("com.android.apksig.ApkSigner$Builder")
                    .getConstructor(List.class)
                    .newInstance(List.of(signer));
            builder.getClass().getMethod("setInputApk", File.class).invoke(builder, unsigned.toFile());
            builder.getClass().getMethod("setOutputApk", File.class).invoke(builder, signed.toFile());
            // Every Android that we run on checks the later schemes.
            builder.getClass().getMethod("setV1SigningEnabled", boolean.class).invoke(builder, false);
            call(call(builder, "build"), "sign");
        } catch (InvocationTargetException failure) {
            throw cannotSign(Objects.requireNonNull(failure.getCause()));
        } catch (ReflectiveOperationException failure) {
            throw cannotSign(failure);
        }
    }

    private static Object call(Object target, String method) throws ReflectiveOperationException {
        return target.getClass().getMethod(method).invoke(target);
    }

    static void signBundle(SigningKey key, Path unsigned, Path signed) throws IOException {
        try (var zip = new ZipFile(unsigned.toFile());
                OutputStream out = Files.newOutputStream(signed)) {
            CertPath path = CertificateFactory.getInstance("X.509").generateCertPath(key.chain());
            new JarSigner.Builder(key.key(), path).signerName(NAME).build().sign(zip, out);
        } catch (CertificateException | JarSignerException | IllegalArgumentException failure) {
            throw cannotSign(failure);
        }
    }

    private static DiagnosticException cannotSign(Throwable failure) {
        return new DiagnosticException(Diagnostic.error("cannot sign the app: " + failure, "use an RSA or EC key"));
    }
}
