#!/usr/bin/env bash
# Gradescope runs this once, to build the image, which must be an Ubuntu. Take out the languages that your class does
# not use.
set -euo pipefail
here=$(dirname "$0")

chmod +x "$here/gridwalk"
if ! "$here/gridwalk" --version; then
    echo "gridwalk does not start on this image: choose Ubuntu 22.04 or later as the base" >&2
    exit 1
fi

apt-get update -qq
# The default one is Java 11 on Ubuntu 22.04, which has newer ones too.
jdk=$(apt-cache search --names-only '^openjdk-[0-9]+-jdk-headless$' | cut -d ' ' -f 1 | sort -V | tail -n 1)
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    ca-certificates curl g++ "$jdk" perl python3 ruby rustc

# It has Go 1.18 and Node.js 12, which refuse much of today's code.
curl -fsSL https://go.dev/dl/go1.26.3.linux-amd64.tar.gz | tar -xz -C /usr/local
ln -sf /usr/local/go/bin/go /usr/local/bin/go
curl -fsSL https://nodejs.org/dist/v22.11.0/node-v22.11.0-linux-x64.tar.gz | tar -xz -C /usr/local --strip-components=1
