#include "app/program.h"

int main(int argc, char *argv[])
{
    return rw::runProgram(QStringList("play") + rw::wordsOf(argc, argv));
}
