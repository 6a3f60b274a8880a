# Types for tsc and ESLint, from the newest frozen release. No test loads this code.
version: v2
clean: true
inputs:
  - binary_image: tests/releases/0.2/messages.binpb
plugins:
  - local: protoc-gen-es
    out: build/released-types
    opt: [target=ts, json_types=true]
