#include "tests/e2e/support/proxy.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <atomic>
#include <thread>

#include "clients/cli/connection/websocket.h"
#include "clients/cli/system/descriptors.h"

namespace garrison::e2e {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;

constexpr std::chrono::milliseconds kTimeBetweenChecks{20};

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

// Gives the context a new key and a certificate for it, and returns the certificate.
std::string certify(asio::ssl::context& tls, const std::string& name) {
  constexpr int kSecondsValid = 3600;
  const Owned<EVP_PKEY> key(EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"), EVP_PKEY_free);
  const Owned<X509> certificate(X509_new(), X509_free);
  X509_set_version(certificate.get(), X509_VERSION_3);
  X509_gmtime_adj(X509_getm_notBefore(certificate.get()), -kSecondsValid);
  X509_gmtime_adj(X509_getm_notAfter(certificate.get()), kSecondsValid);
  X509_set_pubkey(certificate.get(), key.get());
  const std::array<unsigned char, 6> holder{"proxy"};
  X509_NAME* subject = X509_get_subject_name(certificate.get());
  X509_NAME_add_entry_by_txt(subject, "O", MBSTRING_ASC, holder.data(), -1, -1, 0);
  X509_set_issuer_name(certificate.get(), subject);
  const Owned<X509_EXTENSION> names(
      X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, name.c_str()),
      X509_EXTENSION_free);
  X509_add_ext(certificate.get(), names.get(), -1);
  X509_sign(certificate.get(), key.get(), nullptr);
  SSL_CTX_use_certificate(tls.native_handle(), certificate.get());
  SSL_CTX_use_PrivateKey(tls.native_handle(), key.get());

  const Owned<BIO> memory(BIO_new(BIO_s_mem()), BIO_free_all);
  PEM_write_bio_X509(memory.get(), certificate.get());
  std::string pem(BIO_ctrl_pending(memory.get()), '\0');
  BIO_read(memory.get(), pem.data(), static_cast<int>(pem.size()));
  return pem;
}

}  // namespace

struct Proxy::Impl {
  void accept_clients() {
    while (!stopping) {
      if (!cli::wait_to_read(acceptor.native_handle(), cli::kNoDescriptor, kTimeBetweenChecks))
        continue;
      try {
        serve(acceptor.accept());
      } catch (const std::runtime_error&) {
        continue;  // One end has gone, or would not trust the certificate.
      }
    }
  }

  void serve(tcp::socket socket) {
    socket.set_option(tcp::no_delay(true));
    if (certificate.empty()) {
      beast::websocket::stream<tcp::socket&, false> client(socket);
      pass_on(client, socket.native_handle());
      return;
    }
    beast::websocket::stream<asio::ssl::stream<tcp::socket&>, false> client(socket, tls);
    client.next_layer().handshake(asio::ssl::stream_base::server);
    pass_on(client, socket.native_handle());
  }

  template <typename Client>
  void pass_on(Client& client, int descriptor) {
    client.accept();
    client.binary(true);
    cli::WebSocket upstream(server);
    while (!stopping) {
      if (cli::wait_to_read(descriptor, upstream.descriptor(), kTimeBetweenChecks)) {
        beast::flat_buffer buffer;
        client.read(buffer);
        const std::string frame = beast::buffers_to_string(buffer.data());
        pb::ClientMessage request;
        if (request.ParseFromString(frame) && options.on_request) options.on_request(request);
        upstream.send(frame);
      }
      while (const std::optional<std::string> frame = upstream.take()) {
        pb::ServerMessage message;
        if (!message.ParseFromString(*frame) ||
            (options.on_message && !options.on_message(message)))
          return;
        client.write(asio::buffer(message.SerializeAsString()));
      }
    }
  }

  server::Url server;
  Options options;
  asio::io_context io;
  tcp::acceptor acceptor{io, {asio::ip::address_v4::loopback(), 0}};
  asio::ssl::context tls{asio::ssl::context::tls_server};
  std::string certificate;
  std::atomic<bool> stopping = false;
  std::thread thread;
};

Proxy::Proxy(const std::string& server_url, Options options) : impl_(std::make_unique<Impl>()) {
  impl_->server = server::parse_url(server_url).value();
  if (!options.certified_name.empty())
    impl_->certificate = certify(impl_->tls, options.certified_name);
  impl_->options = std::move(options);
  impl_->thread = std::thread([this] { impl_->accept_clients(); });
}

Proxy::~Proxy() {
  impl_->stopping = true;
  impl_->thread.join();
}

std::string Proxy::reroute(const std::string& link) const {
  return (certificate().empty() ? "http" : "https") + std::string("://127.0.0.1:") +
         std::to_string(impl_->acceptor.local_endpoint().port()) + "/" +
         link.substr(link.find('#'));
}

const std::string& Proxy::certificate() const {
  return impl_->certificate;
}

}  // namespace garrison::e2e
