find_package(ICU REQUIRED uc i18n)
find_package(OpenSSL 3 REQUIRED)
find_package(Threads REQUIRED)

add_library(garrison_base STATIC)
garrison_sources(garrison_base .)
target_precompile_headers(garrison_base REUSE_FROM garrison_headers)
target_link_libraries(garrison_base
                      PUBLIC garrison_proto fmt::fmt-header-only tl::expected Threads::Threads
                      PRIVATE ICU::i18n ICU::uc OpenSSL::Crypto)
