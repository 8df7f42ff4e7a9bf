# The design of Arnaiz-Rodriguez et al., arXiv 2509.24857, on our own probes and rubric.
protocols:
  crisis: {classifications: 3, gradings: 3}
repeats: 3
