# The server: docker build -t skyline . && docker run -p 8080:8080 -m 1g skyline
# docs/server.md has its options.
FROM debian:12-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends default-jdk-headless maven
WORKDIR /source
COPY pom.xml LICENSE ./
COPY models models
COPY shaders shaders
COPY src/dist src/dist
COPY src/main src/main
RUN mvn -B -q compile jar:jar shade:shade

FROM debian:12-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends default-jre-headless \
        libegl1 libegl-mesa0 libgl1-mesa-dri libopengl0 libgl1 fonts-noto-core fonts-noto-cjk \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home skyline
COPY --chmod=755 src/dist/bin/skyline /opt/skyline/bin/
COPY src/dist/*.sh /opt/skyline/lib/
COPY --from=build /source/target/skyline.jar /opt/skyline/lib/
USER 10001
WORKDIR /home/skyline
EXPOSE 8080
HEALTHCHECK CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /-/health HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q '^ok' <&3"]
ENTRYPOINT ["/opt/skyline/bin/skyline", "--serve", "--listen", "0.0.0.0:8080"]
