// Scaled dot product of every query with every document: range-for over vectors of
// vectors, std::inner_product, and an output iterator that advances.
// expect: register tiles
#include <numeric>
#include <vector>
#include "../workloads/workload.h"

using Embedding = std::vector<float>;

KERNEL void kernel_similarity(const std::vector<Embedding> &queries,
                              const std::vector<Embedding> &documents,
                              const std::vector<float> &inverse_norms, std::vector<float> &scores)
{
    auto score = scores.begin();
    for (const Embedding &query : queries) {
        auto inverse_norm = inverse_norms.cbegin();
        for (const Embedding &document : documents) {
            const float dot =
                std::inner_product(query.begin(), query.end(), document.begin(), 0.0f);
            *score++ = dot * *inverse_norm++;
        }
    }
}

int main(int argc, char **argv)
{
    wl_init(argc, argv);
    const int m = wl_size(37, 500), n = wl_size(53, 2200), dim = wl_size(41, 384);
    std::vector<Embedding> queries(m, Embedding(dim)), documents(n, Embedding(dim));
    std::vector<float> inverse_norms(n), scores(m * n);
    for (Embedding &query : queries)
        WL_FILL(query, dim, -1, 1);
    for (Embedding &document : documents)
        WL_FILL(document, dim, -1, 1);
    WL_FILL(inverse_norms, n, 0.05, 0.1);

    wl_start();
    kernel_similarity(queries, documents, inverse_norms, scores);
    wl_stop();

    WL_HASH(scores, m * n);
    wl_report();
}
