// Linked only into the archive's program. That holds Debian's libraries, which expect Debian's
// files, so before `main` they are pointed at files that the system or the archive really has.

#include <nss.h>
#include <openssl/crypto.h>
#include <sys/auxv.h>

#include <cstdlib>
#include <filesystem>
#include <system_error>

namespace garrison::cli {
namespace {

namespace fs = std::filesystem;

// NOLINTBEGIN(concurrency-mt-unsafe): there is no second thread yet
void set_unless_given(const char* variable, const fs::path& path) {
  std::error_code unreadable;
  if (fs::exists(path, unreadable)) setenv(variable, path.c_str(), /*replace=*/0);
}
// NOLINTEND(concurrency-mt-unsafe)

// The system's settings may name plug-ins, which are made for its own C library and OpenSSL.
void load_no_plug_ins() {
  __nss_configure_lookup("hosts", "files dns");
  OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr);
}

void find_certificates() {
  for (const char* bundle : {
           "/etc/ssl/certs/ca-certificates.crt",                 // Debian, Arch, Alpine, NixOS
           "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  // Fedora, Red Hat
           "/etc/pki/tls/certs/ca-bundle.crt",                   // older Red Hat
           "/etc/ssl/ca-bundle.pem",                             // SUSE
           "/etc/ssl/cert.pem",                                  // systems with LibreSSL
       }) {
    set_unless_given("SSL_CERT_FILE", bundle);
  }
}

// Line editing needs a UTF-8 locale and a description of the terminal.
void find_terminal_files() {
  // NOLINTNEXTLINE(*-reinterpret-cast,performance-no-int-to-ptr): the kernel gives it as a number
  const auto* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
  std::error_code unreadable;
  const fs::path program = fs::canonical(started_as, unreadable);
  if (unreadable) return;
  const fs::path data = program.parent_path().parent_path() / "share/garrison";
  set_unless_given("LOCPATH", data / "locale");
  set_unless_given("TERMINFO_DIRS", data / "terminfo");
}

[[gnu::constructor]] void adapt_to_system() {
  load_no_plug_ins();
  find_certificates();
  find_terminal_files();
}

}  // namespace
}  // namespace garrison::cli
