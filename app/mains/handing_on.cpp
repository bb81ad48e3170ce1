#include "app/program.h"

int main(int argc, char *argv[])
{
    return rw::runOrHandOn(argc, argv);
}
