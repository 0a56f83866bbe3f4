FROM docker.io/library/python:3.13-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/ringtable UV_PYTHON_DOWNLOADS=never
RUN uv sync --locked --no-dev --no-editable --compile-bytecode --extra metrics --extra postgres

FROM docker.io/library/python:3.13-slim
RUN useradd --system --uid 999 ringtable && install --directory --owner ringtable /data
COPY --from=build /opt/ringtable /opt/ringtable
ENV PATH=/opt/ringtable/bin:$PATH RINGTABLE_DATA=/data RINGTABLE_PORT=8642
USER 999
VOLUME /data
EXPOSE 8642
HEALTHCHECK --interval=5s --timeout=3s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/readyz' % os.environ['RINGTABLE_PORT'])"]
ENTRYPOINT ["ringtable"]
CMD ["serve"]
