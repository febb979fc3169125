/* Printing a figure beside its aim. */
#include "strength.h"

#include <stdio.h>

static bool meets(double value, enum bound bound, double aim)
{
    const double rounding = 1e-9;
    return bound == AT_LEAST ? value >= aim - rounding : value <= aim + rounding;
}

void print_figure(am_estimate figure, enum bound bound, double aim)
{
    bool doubtful = meets(figure.low, bound, aim) != meets(figure.high, bound, aim);
    printf(" %7.1f (%6.1f to %6.1f) %s %-4g %s%s", figure.value, figure.low, figure.high,
           bound == AT_LEAST ? ">=" : "<=", aim, meets(figure.value, bound, aim) ? "met" : "SHORT",
           doubtful ? "?" : "");
}

void print_share(uint32_t count, uint32_t trials, enum bound bound, double aim)
{
    am_estimate share = {sizeof share};
    if (!trials || am_estimate_share(count, trials, &share, NULL)) {
        printf(" none decided: SHORT");
        return;
    }
    print_figure((am_estimate){sizeof share, 100 * share.value, 100 * share.low, 100 * share.high},
                 bound, aim);
}
