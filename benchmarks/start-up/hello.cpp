// The reference for hello.ts.
#include <cstdio>

int main() { std::puts("hello"); }
