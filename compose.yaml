# PostgreSQL, two nodes and nginx. docs/host/nodes.md says how to start and upgrade them.
name: ringtable

x-node: &node
  image: localhost/ringtable
  pull_policy: never
  environment:
    RINGTABLE_DATABASE: postgresql://ringtable@database/ringtable
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password, and put it into .env}
    RINGTABLE_PUBLIC_URL: ${RINGTABLE_PUBLIC_URL:?Name the address at which phones reach this computer}
    # nginx, and any proxy for HTTPS in front of it.
    RINGTABLE_TRUSTED_PROXY: 172.28.0.10 ${OUTER_PROXY:-}
  depends_on:
    database: { condition: service_healthy }
  init: true
  restart: unless-stopped

services:
  database:
    image: docker.io/library/postgres:15
    environment:
      POSTGRES_USER: ringtable
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes: [games:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, on which it does not listen while it sets itself up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ringtable]
      interval: 2s
      retries: 30
    restart: unless-stopped

  # Fixed addresses, since nginx looks a name up only when it starts.
  node1:
    <<: *node
    networks: { default: { ipv4_address: 172.28.0.11 } }

  node2:
    <<: *node
    networks: { default: { ipv4_address: 172.28.0.12 } }

  nginx:
    image: docker.io/library/nginx:stable
    volumes: [./docs/host/nginx-nodes.conf:/etc/nginx/conf.d/default.conf:ro]
    ports: ["8642:80"]
    networks: { default: { ipv4_address: 172.28.0.10 } }
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [{ subnet: 172.28.0.0/24, ip_range: 172.28.0.128/25, gateway: 172.28.0.1 }]

volumes:
  games:
