from dst_plugins.cli import main

raise SystemExit(main())
