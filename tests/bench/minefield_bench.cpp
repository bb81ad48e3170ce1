// Times the sample of a few minefields on one thread, and prints how many of them the solver clears.

#include "core/features/minefield/mine_odds.h"

#include <cstdio>
#include <ctime>

using namespace rw;

int main()
{
    for (const FieldSize &size :
         {fieldLevels[0], fieldLevels[1], fieldLevels[2], FieldSize{FieldSize::widest, FieldSize::tallest, 280}}) {
        const std::clock_t start = std::clock();
        const auto sample = sampleField(size, Job());
        std::printf("%2d x %2d, %3d mines: %5d games in %.2f s, %.1f%% cleared\n", size.width, size.height, size.mines,
                    int(sample->games), double(std::clock() - start) / CLOCKS_PER_SEC,
                    100.0 * double(sample->bySolver.back()) / double(sample->games));
    }
}
