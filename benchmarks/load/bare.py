"""The yardstick: aiohttp passes each message on to five sockets, with no rules and no store."""

import asyncio
from collections import defaultdict

import uvloop
from aiohttp import web

rooms = defaultdict[str, list[web.WebSocketResponse]](list)


async def room(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    sockets = rooms[request.match_info["code"]]
    sockets.append(socket)
    async for message in socket:
        for other in sockets:
            await other.send_str(message.data)
    return socket


async def serve() -> None:
    app = web.Application()
    app.router.add_get("/t/{code}/socket", room)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    uvloop.run(serve())
