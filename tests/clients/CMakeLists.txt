garrison_test(clients_tests FOLDERS . LINK garrison_cli)
