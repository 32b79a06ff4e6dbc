name: é
ports: [80, 443]
