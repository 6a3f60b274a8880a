// The floor: Beast and the kernel with no rules and no disk. A client connects to /MATCH, and any
// message that it sends is answered with an update's worth of bytes to everyone in that match.

// Asio 1.81 uses std::exchange without including it.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <array>
#include <iostream>
#include <list>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<Tcp, Executor>;

constexpr std::array<char, 200> kUpdate{};

// Seats last as long as the program.
class Seat {
 public:
  using Matches = std::map<std::string, std::vector<Seat*>>;

  // The benchmark opens one connection at a time, so the handshake can be waited for.
  Seat(Socket socket, Matches& matches) : stream_(std::move(socket)) {
    stream_.next_layer().set_option(Tcp::no_delay(true));
    beast::http::request<beast::http::empty_body> request;
    beast::http::read(stream_.next_layer(), received_, request);
    stream_.accept(request);
    stream_.binary(true);
    match_ = &matches[std::string(request.target())];
    match_->push_back(this);
    read();
  }

 private:
  void read() {
    received_.clear();
    stream_.async_read(received_, [this](beast::error_code error, std::size_t) {
      if (error) return;
      for (Seat* seat : *match_) {
        if (seat->unsent_++ == 0) seat->write();
      }
      read();
    });
  }

  void write() {
    stream_.async_write(asio::buffer(kUpdate), [this](beast::error_code error, std::size_t) {
      if (!error && --unsent_ > 0) write();
    });
  }

  beast::websocket::stream<Socket, false> stream_;
  beast::flat_buffer received_;
  std::vector<Seat*>* match_ = nullptr;
  int unsent_ = 0;
};

class Relay {
 public:
  void run() {
    std::cout << "Listening on http://" << acceptor_.local_endpoint() << '\n' << std::flush;
    accept();
    context_.run();
  }

 private:
  void accept() {
    acceptor_.async_accept([this](beast::error_code error, Socket socket) {
      if (error) throw beast::system_error(error);
      seats_.emplace_back(std::move(socket), matches_);
      accept();
    });
  }

  asio::io_context context_{1};
  asio::basic_socket_acceptor<Tcp, Executor> acceptor_{context_,
                                                       {asio::ip::address_v4::loopback(), 0}};
  Seat::Matches matches_;
  std::list<Seat> seats_;
};

}  // namespace

int main() try { Relay().run(); } catch (const std::exception& error) {
  std::cerr << "relay: " << error.what() << '\n';
  return 1;
}
