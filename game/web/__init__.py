"""What a browser supplies to the engine. The other half is the page, in packaging/web/page/."""
