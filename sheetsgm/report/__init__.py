"""What people read: posts, nation sheets and the turn's log. Everything here words results and computes none."""
