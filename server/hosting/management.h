#pragma once

#include <string>

#include "server/hosting/host.h"
#include "server/hosting/request.h"

// Importing and deleting on a running server. The host's key has been checked.
namespace garrison::server {

// `upload` holds the connection's earlier pages.
Result<> import_page(Host& host, const RequestPtr& request, std::string& upload);
void delete_match(Host& host, const RequestPtr& request);

}  // namespace garrison::server
