#include "program.hpp"

int main(int argc, char** argv) { return boyi::app::run_program(argc, argv); }
