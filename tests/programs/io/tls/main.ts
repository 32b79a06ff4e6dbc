import { badPeers } from "./bad-peers.ts";
import { certificates, clientCertificates, verification } from "./certificates.ts";
import { overHttps } from "./https.ts";
import { badOptions, hostNames, negotiation, serverNames } from "./options.ts";
import { streams } from "./streams.ts";

await verification();
await clientCertificates();
await certificates();
await negotiation();
await serverNames();
badOptions();
hostNames();
await badPeers();
await streams();
await overHttps();
