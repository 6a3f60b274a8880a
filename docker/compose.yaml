# One server behind Caddy. Put DOMAIN=games.example.org in .env here, then: docker compose up -d
services:
  garrison:
    extends: { file: services.yaml, service: garrison }
    environment:
      GARRISON_PUBLIC_URL: https://${DOMAIN}
    volumes: ["matches:/var/lib/garrison"]

  caddy:
    extends: { file: services.yaml, service: caddy }
    environment:
      UPSTREAM: garrison:8080
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

volumes:
  matches:
  certificates:
