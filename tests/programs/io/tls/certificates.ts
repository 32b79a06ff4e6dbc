import { once } from "node:events";
import tls from "node:tls";
import * as pem from "./fixtures.ts";
import { closed, describe, dial, IDENTITY, meet, serving } from "./harness.ts";

const RSA = { key: pem.rsaKey, cert: pem.rsa + pem.middle };

export async function verification() {
  await meet("sound", {}, {});
  await meet("with an intermediate", RSA, {});
  await meet("PKCS #1", { key: pem.rsaPkcs1Key, cert: pem.rsa, ca: pem.middle }, {});
  await meet("SEC 1", { key: [{ pem: pem.leafSec1Key }] }, { ca: [pem.other, pem.root] });
  const asSaved = (text) => Buffer.from("\ufeff" + text.replaceAll("\n", "\r\n"));
  const saved = { key: asSaved(pem.leafKey), cert: asSaved(pem.localhost) };
  await meet("BOM and CRLF", saved, { ca: asSaved(pem.root) });
  await meet("self-signed", { cert: pem.selfSigned }, {});
  await meet("self-signed and trusted", { cert: pem.selfSigned }, { ca: pem.selfSigned });
  await meet("expired", { cert: pem.expired }, {});
  await meet("not yet valid", { cert: pem.early }, {});
  await meet("for clients", { cert: pem.client }, {});
  await meet("unknown issuer", {}, { ca: undefined });
  await meet("no authorities", {}, { ca: [] });
  await meet("unknown root", { cert: pem.localhost + pem.root }, { ca: undefined });
  await meet("unknown issuer of an intermediate", RSA, { ca: undefined });
  await meet("only the intermediate trusted", RSA, { ca: pem.middle });
  await meet("only the leaf trusted", {}, { ca: pem.localhost });
  await meet("wrong address", { cert: pem.other }, {});
  await meet("wrong name", {}, { servername: "other.test" });
  await meet("wildcard", { cert: pem.other }, { servername: "a.wild.test" });
  await meet("tolerated", { cert: pem.expired }, { rejectUnauthorized: false });
  await meet("only false tolerates", { cert: pem.expired }, { rejectUnauthorized: 0 });
  const checkServerIdentity = (host, cert) =>
    new Error(`${host} ${cert.issuerCertificate.subject.CN}`);
  await meet("a check of our own", {}, { checkServerIdentity });
  await meet("a context", {}, { secureContext: tls.createSecureContext({ ca: pem.other }) });
}

/** The client does not write, since a server that refuses it would then reset the connection. */
async function identify(title, serverOptions, clientOptions) {
  const server = tls.createServer({
    ...IDENTITY,
    ca: pem.root,
    requestCert: true,
    ...serverOptions,
  });
  const served = new Promise((resolve) => {
    server.on("tlsClientError", (error) => resolve(describe(error)));
    server.on("secureConnection", (socket) => {
      const name = socket.getPeerCertificate().subject?.CN;
      resolve(`${socket.authorized} ${socket.authorizationError} ${name}`);
      socket.end();
    });
  });
  await serving(server, async (port) => {
    const client = dial(port, clientOptions).on("error", () => {});
    await closed(client.resume());
    console.log(title, await served);
  });
}

export async function clientCertificates() {
  const stranger = { key: pem.leafKey, cert: pem.selfSigned };
  await identify("known client", {}, { key: pem.leafKey, cert: pem.client });
  await identify("known, in TLS 1.2", { maxVersion: "TLSv1.2" }, RSA);
  await identify("anonymous", {}, {});
  await identify("stranger", {}, stranger);
  await identify("anonymous, tolerated", { rejectUnauthorized: false }, {});
  await identify("stranger, tolerated", { rejectUnauthorized: false }, stranger);
}

export async function certificates() {
  for (const identity of [IDENTITY, RSA]) {
    const server = tls.createServer(identity, (socket) =>
      socket.end(socket.getCertificate().fingerprint),
    );
    await serving(server, async (port) => {
      const client = dial(port);
      await once(client, "secureConnect");
      const certificate = client.getPeerCertificate();
      console.log(certificate, client.getCertificate(), client.encrypted);
      let top = client.getPeerCertificate(true);
      for (; top.issuerCertificate !== top; top = top.issuerCertificate)
        console.log(top.issuer.CN, top.ca);
      console.log(`${await once(client, "data")}` === certificate.fingerprint);
      await closed(client);
      console.log(client.getPeerCertificate(), client.getProtocol(), client.getCipher());
    });
  }
}
