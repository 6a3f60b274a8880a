version: v2
lint:
  use:
    - STANDARD
breaking:
  use:
    # The strictest category: it guards JSON names and generated code as well as the bytes.
    - FILE
