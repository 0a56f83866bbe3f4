"""What request handlers share."""

from aiohttp import web

from ringtable.server.addresses import Reach
from ringtable.server.registry import Registry
from ringtable.server.services import Services
from ringtable.tables.codes import tidy_code

REGISTRY = web.AppKey("registry", Registry)
SERVICES = web.AppKey("services", Services)
REACH = web.AppKey("reach", Reach)


def table_code(request: web.Request) -> str:
    return tidy_code(request.match_info["code"])


def join_url(request: web.Request, code: str) -> str:
    return f"{request.app[REACH].url_for_phones(request.scheme, request.host)}/t/{code}"
