# See docs/operators/hosting.md. Nothing starts until docker/.env gives the three settings with no default.
name: referee

x-referee: &referee
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  init: true
  logging:
    driver: local # rotates, so that logs cannot fill the disk
  environment:
    DATABASE_URL: postgresql://referee@postgres/referee
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD} # outside the URL, so that it may hold any character
    REDIS_URL: redis://redis:6379/0
    REFEREE_SECRET_KEY: ${REFEREE_SECRET_KEY:?Set REFEREE_SECRET_KEY}
    REFEREE_PUBLIC_URL: https://${REFEREE_DOMAIN:?Set REFEREE_DOMAIN}
    REFEREE_PROXIES: "*" # only the proxy can reach the web processes
    REFEREE_MAIL_URL: ${REFEREE_MAIL_URL:-}
    REFEREE_MAIL_FROM: ${REFEREE_MAIL_FROM:-}
    REFEREE_STORAGE_MB: ${REFEREE_STORAGE_MB:-}
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  web:
    <<: *referee
    command: [referee, serve, --host, 0.0.0.0, --port, "8000"]
    deploy:
      replicas: 2
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 5s
      start_period: 2m

  worker:
    <<: *referee
    command: [referee, worker]
    healthcheck:
      test: [CMD-SHELL, 'test -n "$$(find "$$REFEREE_DATA/worker-alive" -mmin -1)"']
      interval: 30s
      start_period: 2m

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: referee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, referee]
      interval: 5s
      start_period: 1m

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, "", --appendonly, "no"] # it holds nothing that must survive
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      REFEREE_DOMAIN: ${REFEREE_DOMAIN:?Set REFEREE_DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      web:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://127.0.0.1:2019/config/"]
      interval: 30s

volumes:
  data:
  postgres:
  certificates:
