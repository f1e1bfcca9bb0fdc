/* All-pairs gravitational accelerations over an array of structs, with sqrt and a
   continue that skips each body's attraction to itself.
   expect: vectors */
#include <math.h>
#include "../workloads/workload.h"

typedef struct {
    double x, y, z;
} vec3;

typedef struct {
    vec3 position, acceleration;
    double mass;
} body;

KERNEL void kernel_accelerate(body *bodies, size_t count, double softening)
{
    for (size_t i = 0; i < count; i++) {
        body *self = &bodies[i];
        self->acceleration = (vec3){0, 0, 0};
        for (size_t j = 0; j < count; j++) {
            if (j == i)
                continue;
            double dx = bodies[j].position.x - self->position.x;
            double dy = bodies[j].position.y - self->position.y;
            double dz = bodies[j].position.z - self->position.z;
            double r2 = dx * dx + dy * dy + dz * dz + softening;
            double pull = bodies[j].mass / (r2 * sqrt(r2));
            self->acceleration.x += pull * dx;
            self->acceleration.y += pull * dy;
            self->acceleration.z += pull * dz;
        }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    size_t count = wl_size(53, 9000);
    body *bodies = WL_NEW(body, count);
    for (size_t i = 0; i < count; i++) {
        double draw[4];
        WL_FILL(draw, 4, 0.1, 1);
        bodies[i] = (body){.position = {draw[0], draw[1], draw[2]}, .mass = draw[3]};
    }

    wl_start();
    kernel_accelerate(bodies, count, 1e-4);
    wl_stop();

    WL_HASH(bodies, count);
    wl_report();
    free(bodies);
}
