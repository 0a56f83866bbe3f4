"""Metrics for Prometheus, on a port of their own so that the public never reaches them."""

from collections.abc import Iterator

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from ringtable.server.context import GATHERINGS, LIMITER, QUEUES, TABLES, TRAFFIC


class _Metrics(Collector):
    """Read when they are asked for, so that a move pays nothing for them."""

    def __init__(self, app: web.Application) -> None:
        self._app = app

    def collect(self) -> Iterator[Metric]:
        limiter, traffic = self._app[LIMITER], self._app[TRAFFIC]
        tables = self._app[TABLES].in_memory
        yield GaugeMetricFamily("ringtable_tables", "Tables in memory", tables)
        gatherings = self._app[GATHERINGS].in_memory
        yield GaugeMetricFamily("ringtable_gatherings", "Gatherings in memory", gatherings)
        yield GaugeMetricFamily("ringtable_sockets", "Open sockets", limiter.sockets.taken)
        yield CounterMetricFamily("ringtable_messages", "Messages from sockets", traffic.messages)
        refusals = CounterMetricFamily(
            "ringtable_refusals", "Turned away before reaching a table", labels=["reason"]
        )
        for reason, count in traffic.refusals.items():
            refusals.add_metric([str(reason)], count)
        yield refusals
        waiting = GaugeMetricFamily(
            "ringtable_waiting_searches", "Searches that wait for a worker", labels=["queue"]
        )
        queues = self._app[QUEUES]
        waiting.add_metric(["bots"], queues.bots.waiting)
        waiting.add_metric(["par"], queues.analysis.waiting)
        waiting.add_metric(["studies"], queues.studies.waiting)
        yield waiting


def metrics_app(watched: web.Application) -> web.Application:
    registry = CollectorRegistry()
    registry.register(_Metrics(watched))
    ProcessCollector(registry=registry)

    async def metrics(request: web.Request) -> web.Response:
        headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        return web.Response(body=generate_latest(registry), headers=headers)

    app = web.Application()
    app.router.add_get("/metrics", metrics)
    return app
