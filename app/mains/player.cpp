#include "app/program.h"

int main(int argc, char *argv[])
{
    return rw::runProgram(argc, argv, "play");
}
