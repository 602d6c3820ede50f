"""Roundkeeper, PostgreSQL and Redis as real processes on loopback, for the benchmarks and the tests."""
