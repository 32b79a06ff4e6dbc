import net from "node:net";
import { attempt, event, HOST, serve, stop } from "./kit.ts";

export async function arguments_() {
  const texts =
    "1.2.3.4 01.2.3.4 256.1.1.1 1.2.3 :: ::1 1::2::3 fe80::1%eth0 ::1% ::ffff:1.2.3.4 1:2:3:4:5:6:7:8 1:2:3:4:5:6:7:: 1:2:3:4:5:6:7:8:9 1:2:3:4:5:6:1.2.3.4 1.2.3.4:: :1 12345:: ::g x";
  console.log(
    texts.split(" ").map(net.isIP).join(""),
    net.isIP(5),
    net.isIPv4({ toString: () => HOST }),
  );
  for (const port of [-1, 65536, 1.5, " ", true, null])
    attempt(() => net.connect({ port, host: HOST }));
  attempt(() => net.connect({}));
  attempt(() => net.connect({ port: 1, host: HOST, localAddress: "x" }));
  attempt(() => net.connect({ port: 1, lookup: 1 }));
  attempt(() => net.createServer("x"));
  attempt(() => net.createServer().listen(70000));
  attempt(() => net.createServer().listen({}));
  attempt(() => new net.Socket().setTimeout(-1));
  const fresh = new net.Socket();
  console.log(
    fresh.pending,
    fresh.readyState,
    fresh.address(),
    fresh.remoteAddress,
    fresh.bytesRead,
    fresh.bytesWritten,
  );
  fresh.write("x");
  console.log((await event(fresh, "error"))[0].code);

  const { server, port } = await serve();
  const hide = (error) => JSON.stringify([error.message, error]).replaceAll(port, "PORT");
  attempt(() => server.listen(0));
  console.log(hide((await event(net.createServer().listen(port, HOST), "error"))[0]));
  await stop(server);
  console.log((await stop(server)).code, server.address(), server.listening);
  console.log(hide((await event(net.connect(port, HOST), "error"))[0]));
  const lookup = (_, options, callback) =>
    callback(null, [
      { address: HOST, family: 4 },
      { address: "127.0.0.2", family: 4 },
    ]);
  const [all] = await event(net.connect({ port, host: "name", lookup }), "error");
  console.log(all.name, all.code, all.errors.map(hide));
  console.log(hide((await event(net.connect("/nonexistent/socket"), "error"))[0]));
}
