# Two servers under one name: docker compose -f two-servers.yaml up -d
services:
  a:
    extends: { file: services.yaml, service: garrison }
    environment:
      GARRISON_PUBLIC_URL: https://${DOMAIN}/a
    volumes: ["matches-a:/var/lib/garrison"]

  b:
    extends: { file: services.yaml, service: garrison }
    environment:
      GARRISON_PUBLIC_URL: https://${DOMAIN}/b
    volumes: ["matches-b:/var/lib/garrison"]

  caddy:
    extends: { file: services.yaml, service: caddy }
    environment:
      UPSTREAM_A: a:8080
      UPSTREAM_B: b:8080
    volumes: ["./two-servers.Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

volumes:
  matches-a:
  matches-b:
  certificates:
