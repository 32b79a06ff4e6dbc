import { once } from "node:events";
import tls from "node:tls";
import * as pem from "./fixtures.ts";
import { closed, IDENTITY, meet, serving, show } from "./harness.ts";

async function showCipher(options) {
  const server = tls.createServer(IDENTITY, (socket) => socket.end());
  await serving(server, async (port) => {
    const client = tls.connect(port, "127.0.0.1", { ca: pem.root, ...options });
    await once(client, "secureConnect");
    console.log(client.getCipher());
    await closed(client.resume());
  });
}

export async function negotiation() {
  await meet("TLS 1.2", {}, { maxVersion: "TLSv1.2" });
  await meet("by method", { secureProtocol: "TLSv1_2_method" }, {});
  await meet("no version in common", { maxVersion: "TLSv1.2" }, { minVersion: "TLSv1.3" });
  tls.DEFAULT_MAX_VERSION = "TLSv1.2";
  await meet("another default", {}, {});
  tls.DEFAULT_MAX_VERSION = "TLSv1.3";
  await meet("ALPN", { ALPNProtocols: ["a", "b"] }, { ALPNProtocols: ["b", "a"] });
  await meet("ALPN of one side", {}, { ALPNProtocols: Buffer.from("\x01a") });
  await meet("no protocol in common", { ALPNProtocols: ["a"] }, { ALPNProtocols: ["b"] });
  await showCipher({});
  await showCipher({ maxVersion: "TLSv1.2" });
  await showCipher({ ciphers: "TLS_AES_128_GCM_SHA256" });
  await showCipher({ ciphers: "ECDHE-ECDSA-CHACHA20-POLY1305", maxVersion: "TLSv1.2" });
}

export async function serverNames() {
  const other = { key: pem.leafKey, cert: pem.other };
  const asked = { servername: "other.test" };
  const SNICallback = (name, done) =>
    setImmediate(() => done(null, name === "other.test" ? tls.createSecureContext(other) : null));
  await meet("chosen by name", { SNICallback }, asked);
  await meet("none chosen", { SNICallback }, { servername: "localhost" });
  await meet("the server's versions hold", { SNICallback, maxVersion: "TLSv1.2" }, asked);
  await meet("refused", { SNICallback: (_name, done) => done(new Error("no")) }, asked);
  const add = (server) => server.addContext("*.wild.test", other);
  await meet("added", {}, { servername: "a.wild.test" }, add);
  await meet("replaced", {}, asked, (server) => server.setSecureContext(other));
}

export function badOptions() {
  const faults = [
    { key: "x" },
    { cert: "x" },
    { ca: 1 },
    { key: 1 },
    { key: pem.leafKey, cert: pem.root },
    { minVersion: "x" },
    { maxVersion: "x" },
    { ciphers: "NO-SUCH-CIPHER" },
    { ciphers: 1 },
    { secureProtocol: "x" },
    { secureProtocol: "TLSv1_2_method", minVersion: "TLSv1.2" },
  ];
  for (const options of faults) show(() => tls.createSecureContext(options));
  show(() => tls.createServer(1));
  show(() => tls.createServer({ ALPNProtocols: ["a".repeat(256)] }));
  show(() => tls.createServer({ SNICallback: 1 }));
}

export function hostNames() {
  const check = (host, certificate) =>
    console.log(host, tls.checkServerIdentity(host, certificate)?.reason);
  check("a", {});
  check("a", { subject: { CN: ["b", "c"] } });
  check("a", { subject: { CN: "a" }, subjectaltname: "IP Address:1.1.1.1" });
  check("a", { subject: { CN: "a" }, subjectaltname: "DNS:b, URI:a" });
  check("1.1.1.1", { subject: { CN: "1.1.1.1" }, subjectaltname: "DNS:1.1.1.1" });
  check("::2", { subjectaltname: "IP Address:0:0:0:0:0:0:0:1, IP Address:1.1.1.1" });
  check("::1", { subjectaltname: "IP Address:0:0:0:0:0:0:0:1" });
  const hosts = ["a", "A.", "a.com", "a.b.com", "ab.b.com", "a.a.b.com", "xn--a.b.com", "\u212a"];
  const names = [
    "a.",
    "k",
    "*",
    "*.com",
    "*.B.com",
    "a*.b.com",
    "a*a.b.com",
    "*.*.com",
    "**.b.com",
  ];
  for (const name of [...names, "xn--*.b.com", '"\\u0061"', '"b, DNS:a"', ""]) {
    const certificate = { subjectaltname: `DNS:${name}` };
    console.log(
      name,
      hosts.filter((host) => !tls.checkServerIdentity(host, certificate)),
    );
  }
}
