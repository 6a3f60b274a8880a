garrison_test(base_tests FOLDERS . ../proto)
