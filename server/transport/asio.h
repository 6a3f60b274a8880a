#pragma once

// Asio 1.81 uses std::exchange without including it.
#include <tuple>
#include <utility>

// In the server, only this folder's source files and post.cpp include Asio and Beast. They are
// compiled as one.
#include <boost/asio/as_tuple.hpp>
#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace garrison::server {

namespace asio = boost::asio;

// Naming the executor spares every operation a virtual call and a copy.
using Executor = asio::io_context::executor_type;
using Tcp = asio::ip::tcp;
using Socket = asio::basic_stream_socket<Tcp, Executor>;
using Timer = asio::steady_timer::rebind_executor<Executor>::other;
using ErrorCode = boost::system::error_code;
using Coroutine = asio::awaitable<void, Executor>;

// Makes an operation awaitable, with its error as the first of its results.
inline constexpr asio::as_tuple_t<asio::use_awaitable_t<Executor>> kAwait;

}  // namespace garrison::server
