# What compose.yaml and two-servers.yaml share. It is not run by itself.
services:
  garrison:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    environment:
      GARRISON_HOST_KEY: ${HOST_KEY:-}
      GARRISON_ANYONE_MAY_CREATE: ${ANYONE_MAY_CREATE:-true}
      # No port is published, so from the private ranges of IPv4 and IPv6 only Caddy can reach it.
      GARRISON_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &rotated
      driver: local

  caddy:
    image: docker.io/library/caddy:2.11-alpine
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?set DOMAIN in docker/.env}
    ports: ["80:80", "443:443", "443:443/udp"]
    logging: *rotated
