garrison_test(clients_tests FOLDERS . LINK garrison_cli garrison_server_support)
