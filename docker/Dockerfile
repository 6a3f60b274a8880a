# From the project's folder: docker build -f docker/Dockerfile -t garrison .
ARG BASE=docker.io/library/debian:12-slim

FROM ${BASE} AS build
WORKDIR /source
# The tools come first, so that a change to the code does not fetch them again.
COPY scripts/setup scripts/
COPY package.json package-lock.json .npmrc ./
RUN scripts/setup build package
COPY . .
# The package knows which libraries the program needs. It is unpacked and not installed, which
# would put one host key in every copy of the image.
RUN scripts/package deb \
 && dpkg-deb --extract build/garrison_*.deb /unpacked \
 && dpkg-deb --field build/garrison_*.deb Depends >/unpacked/depends

FROM ${BASE}
COPY --from=build /unpacked/depends /usr/share/garrison/
RUN apt-get update -qq \
 && DEBIAN_FRONTEND=noninteractive apt-get satisfy -y -qq --no-install-recommends \
      "$(cat /usr/share/garrison/depends)" \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/* \
 && adduser --quiet --system --group --uid 800 --home /var/lib/garrison garrison \
 && chmod 700 /var/lib/garrison
COPY docker/healthcheck /usr/local/bin/
COPY --from=build /unpacked/usr/share/doc/garrison/licences.txt /usr/share/doc/garrison/
COPY --from=build /unpacked/usr/share/doc/garrison/library-licences /usr/share/doc/garrison/library-licences
COPY --from=build /unpacked/usr/bin/garrison /usr/bin/

USER 800:800
WORKDIR /var/lib/garrison
VOLUME /var/lib/garrison
ENV GARRISON_DB=/var/lib/garrison/garrison.db \
    GARRISON_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["/usr/local/bin/healthcheck"]
ENTRYPOINT ["garrison"]
CMD ["serve"]
