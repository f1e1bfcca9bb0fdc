/* Ranking the nests of a translation unit by the time that they may take.

   GCC hands over one function at a time.  So the nests of all the others stake
   claims beforehand, and the budget keeps back enough for the greater.  */

#ifndef POLYOPT_GCC_RANKING_H
#define POLYOPT_GCC_RANKING_H

#include "gcc/work.h"

namespace polyopt
{

class ranking
{
public:
  /* Stake the claims of the functions that GCC has yet to compile, unless that
     is done.  At link time this reads them in.  */
  void survey_once ();

  /* Replace the claims of the current function, which has loops, by those of
     the nests that it has now; and give up any that are left.  */
  void enter_function ();
  void leave_function ();

  /* The rest is about the nests of the current function.  */
  const work &
  work_of (class loop *nest) const
  {
    return m_work[nest->num];
  }

  /* Return the rank of a region that has NESTS.  */
  rank rank_of (const std::vector<class loop *> &nests) const;

  /* Whether NEST passes over its data once in the life of the program, beside
     a nest that does far more.  */
  bool is_set_up (class loop *nest) const;

  /* Give up the claims of NEST and of the loops in it.  */
  void withdraw (class loop *nest);

private:
  struct claim
  {
    enum fund fund;
    sreal operations; /* In the life of the program.  */
    int loop;         /* Its number.  */
  };

  sreal calls_of (cgraph_node *node, int budget);
  void stake (std::vector<claim> &claims, const std::vector<work> &works,
              class loop *level, const sreal &calls);
  void drop (const claim &claim);

  bool m_has_surveyed = false, m_has_main = false;
  std::map<int, sreal> m_calls;               /* By the uid of a node.  */
  std::map<int, std::vector<claim>> m_claims; /* Likewise.  */
  std::multiset<sreal> m_all[FUNDS], m_pending[FUNDS];

  cgraph_node *m_node = nullptr;
  std::vector<work> m_work;
};

}

#endif
