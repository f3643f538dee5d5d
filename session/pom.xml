<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rewound</groupId>
    <artifactId>rewound-parent</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>rewound-session</artifactId>
  <description>The client library: connecting, the lobby as a client knows it, timers and links.</description>

  <dependencies>
    <dependency>
      <groupId>dev.rewound</groupId>
      <artifactId>rewound-proto</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <!-- For gRPC's own detector of proxies. -->
      <groupId>io.grpc</groupId>
      <artifactId>grpc-core</artifactId>
    </dependency>
  </dependencies>
</project>
